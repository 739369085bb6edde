"""Values and pure logic that every other layer shares."""

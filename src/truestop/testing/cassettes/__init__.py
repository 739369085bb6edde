"""Cassettes: files of recorded HTTP, which a test replays. Start at `playing.use_cassette`."""

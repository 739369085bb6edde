"""What the parts found, as Markdown and as a chart."""

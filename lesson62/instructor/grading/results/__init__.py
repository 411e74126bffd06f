"""What a class's run leaves behind: the sheets, the report and the summary."""

"""The records, the calendar of dailies, and the statistics."""

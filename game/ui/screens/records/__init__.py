"""The records, and the calendar of dailies."""

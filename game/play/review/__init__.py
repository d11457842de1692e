"""Where an attempt's extra moves went, and why."""

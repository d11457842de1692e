"""The parts that the screens with a game or a moving board on them share."""

"""Read this process's memory, as Linux reports it."""


def resident_megabytes() -> float:
    """Return how much memory is resident now."""
    return _megabytes("VmRSS")


def peak_megabytes() -> float:
    """Return the most memory that has been resident at once."""
    return _megabytes("VmHWM")


def _megabytes(field: str) -> float:
    with open("/proc/self/status") as status:  # noqa: PTH123  (the bare window must not pay for pathlib)
        line = next(line for line in status if line.startswith(field))
    _name, kibibytes, _unit = line.split()
    return int(kibibytes) * 1024 / 1e6

"""This process's memory, as Linux reports it."""


def megabytes(field: str = "VmRSS") -> float:
    """`VmRSS` is what is resident now, and `VmHWM` the most that has been."""
    with open("/proc/self/status") as status:  # noqa: PTH123  (the bare window must not pay for pathlib)
        return next(int(line.split()[1]) for line in status if line.startswith(field)) * 1024 / 1e6

"""A text that is put differently for a finger, a pad or the ear. It carries those forms wherever it goes."""

from collections.abc import Callable, Iterable, Mapping
from enum import Enum


class Device(Enum):
    """How a message reaches the player, and how they answer it. A value is the name of its form in `tr`."""

    MOUSE = "mouse"
    """With a keyboard beside it. A text is written for this, unless it has another form."""
    FINGER = "finger"
    PAD = "pad"
    EAR = "ear"
    """Speech, whose listener plays by the keys."""
    PAD_AND_EAR = "pad and ear"
    """Speech, whose listener plays by a pad. Each message gives its form for a pad, or else for the ear."""


class Wording(str):
    """A text for the mouse, with its forms for other devices. To whatever ignores those, it is a string."""

    forms: Mapping[Device, str] = {}


def worded_for(device: Device, text: str) -> str:
    """Return a text's form for a device."""
    if isinstance(text, Wording):
        return form_for(device, text.forms, str(text))
    return text


def form_for(device: Device, forms: Mapping[Device, str], usual: str) -> str:
    """Return the one of a text's forms that suits a device best, or else its usual words."""
    if device is Device.PAD_AND_EAR:
        usual = forms.get(Device.PAD, forms.get(Device.EAR, usual))
    return forms.get(device, usual)


def devices_of(parts: Iterable[object]) -> set[Device]:
    """Return the devices for which any of some texts has a form of its own."""
    return {device for part in parts if isinstance(part, Wording) for device in part.forms}


def in_each_form(devices: set[Device], write: Callable[[Device], str]) -> str:
    """Return what `write` gives for the mouse, together with what it gives for each of some devices."""
    if not devices:
        return write(Device.MOUSE)
    if {Device.PAD, Device.EAR} <= devices:
        devices = devices | {Device.PAD_AND_EAR}
    wording = Wording(write(Device.MOUSE))
    wording.forms = {device: write(device) for device in devices}
    return wording

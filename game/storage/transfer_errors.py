"""Why an export or an import did not happen. Each message is a sentence in the player's language."""


class TransferError(Exception):
    """An export or an import did not happen, and nothing was changed."""


class RefusedFileError(TransferError):
    """The file that the player named is not one that can be used."""


class FileInTheWayError(RefusedFileError):
    """An export would overwrite a file, and was not asked to."""

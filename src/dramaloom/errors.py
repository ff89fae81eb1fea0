"""The ways in which a job ends early."""


class DramaloomError(Exception):
    """A problem whose message is complete enough to show to the user as it is."""

    exit_status = 3


class InputError(DramaloomError):
    """Something the user gave is wrong. The message names the file, place and cause."""

    exit_status = 2


class StoppedError(DramaloomError):
    """No more work can be done for now (budget, server, disk). A rerun resumes."""


class AnswerError(DramaloomError):
    """One question got no usable answer. Work that does not need it goes on."""

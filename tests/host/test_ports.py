"""Why a port does not open, in the form in which pyserial reports it on Windows."""

import pytest
import serial

from euchre_host.install.ports import why_not_open


@pytest.mark.parametrize(
    ("cause", "said"),
    [
        ("PermissionError(13, 'Access is denied.', None, 5)", "COM3 is busy"),
        ("PermissionError(13, 'Acesso negado.', None, 5)", "COM3 is busy"),
        ("FileNotFoundError(2, 'Das System kann die angegebene Datei nicht finden.', None, 2)", "no board at COM3"),
        ("OSError(22, 'Tempo limite do semáforo expirou.', None, 121)", "Cannot open COM3"),
    ],
)
def test_the_cause_is_known_in_any_language(monkeypatch, cause, said):
    def refuse(*_, **__):
        raise serial.SerialException(f"could not open port 'COM3': {cause}")

    monkeypatch.setattr(serial, "serial_for_url", refuse)
    assert said in str(why_not_open("COM3"))

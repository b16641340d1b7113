"""What main.py does, with the link beside the board's own keys, lights and piezo."""

import gc

from ..app.files import read_config
from ..app.supervisor import Supervisor
from ..drivers.clock import Clock
from ..drivers.devices import Devices
from ..drivers.leds import Leds
from ..drivers.matrix import Matrix
from ..drivers.piezo import Piezo
from .wire import Wire

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .link import Link


class _OverheardPiezo(Piezo):
    def __init__(self, gpio: int, link: "Link") -> None:
        super().__init__(gpio)
        self._link = link

    def sound(self, hz: int) -> None:
        super().sound(hz)
        self._link.sound(hz)


def linked() -> Supervisor:
    gc.collect()  # the link loads the games and the session, which then fill the drivers' gaps
    from .link import Link

    config, wire = read_config(), Wire()
    link = Link(wire, Clock().now)
    devices = Devices(config, sources=[Matrix(config), link], sinks=[Leds(config), link])
    devices.piezo = _OverheardPiezo(config.piezo_pin, link)
    devices.usb = wire
    devices.watchers.append(link.watch)
    return Supervisor(devices)

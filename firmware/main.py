"""MicroPython runs this at power-on: wire the devices, then keep the app running."""

from ninefold.app.files import read_config
from ninefold.app.supervisor import Supervisor
from ninefold.drivers.devices import Devices
from ninefold.drivers.leds import Leds
from ninefold.drivers.matrix import Matrix

config = read_config()
supervisor = Supervisor(Devices(config, sources=[Matrix(config)], sinks=[Leds(config)]))

if __name__ == "__main__":
    supervisor.run()

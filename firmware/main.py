# Starts Euchre at power-on. `euchre flash` knows its own main.py by this line.
from euchre_app.launcher import start

start().run()

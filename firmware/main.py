# Starts Euchre at power-on.
from euchre_app.launcher import start

start().run()

"""The switch that turns off all that only saves time, to check that the answers stay the same."""

import os

ON = os.environ.get("FLEETGLM_PLAIN") == "1"

# The report of a NameError suggests importing a standard module.
# level: detail
# needs:
# exercises: _PyErr_Display
# since: 3.12
sys.argv

# The report of a NameError suggests importing a standard module.
# level: detail
# needs:
# exercises: _PyErr_Display
# since:
sys.argv

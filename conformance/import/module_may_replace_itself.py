# An import gives what is in sys.modules when the module ends.
# level: language
# needs:
# exercises: import_find_and_load
# since:
import _replaces_itself
print(_replaces_itself)

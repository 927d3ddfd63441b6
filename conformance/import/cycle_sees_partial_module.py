# In a cycle, a module is seen as far as it has run.
# level: language
# needs:
# exercises: import_ensure_initialized
# since:
import _cycle_first
print(_cycle_first.late)

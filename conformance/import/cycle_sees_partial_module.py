# In a cycle, a module is seen as far as it has run.
# level: language
# needs: builtin hasattr
# exercises: import_ensure_initialized
# since: 3.9
import _cycle_first
print(_cycle_first.late)

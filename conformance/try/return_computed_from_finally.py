# A computed value that is returned from a finally block replaces the exception in flight.
# level: language
# needs: functions, exceptions, import warnings, builtin KeyError, builtin exec
# exercises: codegen_unwind_fblock
# since: 3.9
import warnings
warnings.simplefilter("ignore")
exec("""
def replace(value):
    try:
        raise KeyError
    finally:
        return [value]
""")
print(replace(1), replace("two"))

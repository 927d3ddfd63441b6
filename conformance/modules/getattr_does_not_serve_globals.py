# A module's __getattr__ is not asked for its own global names.
# level: language
# needs: functions, exceptions, builtin NameError
# exercises: _Py_module_getattro_impl
# since: 3.9
def __getattr__(name):
    return name
try:
    missing
except NameError:
    print("NameError")

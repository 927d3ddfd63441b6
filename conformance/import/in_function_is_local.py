# An import in a function runs at the call and binds a local.
# level: language
# needs: functions, exceptions, builtin NameError
# exercises: codegen_import
# since: 3.9
def f():
    import _noisy
    return _noisy.public
print("defined")
print(f())
try:
    _noisy
except NameError:
    print("NameError")

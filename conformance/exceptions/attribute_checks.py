# The special attributes of an exception check what they are given and cannot be deleted.
# level: detail
# needs: lambda, exceptions, exception-chaining, builtin Exception, builtin TypeError, builtin delattr, builtin setattr
# exercises: BaseException___context___set_impl
# since: 3.9
error = Exception()
for name in ["args", "__traceback__", "__context__", "__cause__", "__suppress_context__"]:
    for change in [lambda: setattr(error, name, 1), lambda: delattr(error, name)]:
        try:
            change()
        except TypeError as refusal:
            print(refusal)
error.args = "ab"
error.__cause__ = None
print(error.args, error.__suppress_context__)

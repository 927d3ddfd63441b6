# Setting __cause__, even to None, sets __suppress_context__.
# level: language
# needs: exception-chaining, builtin Exception, builtin KeyError
# exercises: BaseException___cause___set_impl
# since: 3.9
e = Exception()
e.__context__ = KeyError()
print(e.__suppress_context__)
e.__cause__ = None
print(e.__suppress_context__)

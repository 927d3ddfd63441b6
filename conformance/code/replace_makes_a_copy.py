# replace gives a changed copy and leaves the original.
# level: language
# needs: functions, keyword-arguments, code-objects
# exercises: code_replace_impl
# since: 3.9
def f():
    pass
c = f.__code__.replace(co_name="g", co_filename="other", co_firstlineno=50)
print(c.co_name, c.co_filename, c.co_firstlineno, f.__code__.co_name)

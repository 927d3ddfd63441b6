# Displays and calls that are built in pieces evaluate and keep their items from left to right.
# level: detail
# needs: functions, variadic-parameters, generator-expressions, builtin compile, builtin eval, builtin iter, builtin list, builtin range, builtin tuple
# exercises: starunpack_helper_impl
# since: 3.11
def call(*args, **kwargs):
    return args + tuple(kwargs.values())


for template, item in ("[%s]", "{0}"), ("{%s}", "{0}: 0"), ("call(%s)", "{0}"), ("call(%s)", "k{1}={0}"):
    count = iter(range(40))
    source = template % ", ".join(item.format("next(count)", n) for n in range(40))
    print(list(eval(source)) == list(range(40)), compile(source, "<case>", "eval").co_stacksize)

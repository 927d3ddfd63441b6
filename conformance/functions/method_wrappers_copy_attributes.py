# classmethod and staticmethod copy a function's names at once and its annotations on first use.
# level: detail
# needs: functions, annotations, builtin classmethod, builtin int, builtin staticmethod, builtin vars
# exercises: functools_wraps
# since: 3.14
def function(a: int):
    "doc"


for kind in [classmethod, staticmethod]:
    wrapper = kind(function)
    print(vars(wrapper), wrapper.__wrapped__ is function)
    print(wrapper.__annotations__, "__annotations__" in vars(wrapper), kind(1))

# classmethod and staticmethod copy a function's names at once and its annotations on first use.
# level: detail
# needs:
# exercises: functools_wraps
# since:
def function(a: int):
    "doc"


for kind in [classmethod, staticmethod]:
    wrapper = kind(function)
    print(vars(wrapper), wrapper.__wrapped__ is function)
    print(wrapper.__annotations__, "__annotations__" in vars(wrapper), kind(1))

# A condition that holds for a nested group takes all of it.
# level: language
# needs:
# exercises: exceptiongroup_split_recursive
# since:
inner = ExceptionGroup("n", [KeyError(), ValueError()])
def is_inner(e):
    return e is inner
match, rest = ExceptionGroup("m", [inner, KeyError()]).split(is_inner)
print(match.exceptions == (inner,), len(rest.exceptions))

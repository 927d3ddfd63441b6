# return takes a starred item without parentheses.
# level: language
# needs:
# exercises: codegen_return
# since:
def f(xs):
    return 0, *xs
print(f([1, 2]))

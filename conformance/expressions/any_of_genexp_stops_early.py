# any and all stop drawing from a generator expression at the answer.
# level: language
# needs: generator-expressions, builtin all, builtin any, builtin iter, builtin list
# exercises: maybe_optimize_function_call
# since: 3.9
it = iter([0, 1, 2, 0, 3])
print(any(x for x in it), all(x for x in it), list(it))

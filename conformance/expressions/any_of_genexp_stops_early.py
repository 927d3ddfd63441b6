# any and all stop drawing from a generator expression at the answer.
# level: language
# needs:
# exercises: maybe_optimize_function_call
# since:
it = iter([0, 1, 2, 0, 3])
print(any(x for x in it), all(x for x in it), list(it))

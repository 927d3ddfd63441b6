# Hundreds of variables are set and reset without disturbing a copy.
# level: language
# needs: comprehensions, slices, import contextvars, builtin enumerate, builtin len, builtin range, builtin sorted, builtin str, builtin sum
# exercises: contextvar_del
# since: 3.9
import contextvars

variables = [contextvars.ContextVar(str(n)) for n in range(500)]
tokens = [v.set(n) for n, v in enumerate(variables)]
full = contextvars.copy_context()
for t in tokens[:-2]:
    t.var.reset(t)
print(
    sorted(contextvars.copy_context().values()), len(full), sum(full.values()), full[variables[77]]
)

# Templates and interpolations show all their parts.
# level: detail
# needs: f-strings, t-strings, builtin iter, builtin type
# exercises: template_repr
# since: 3.14
print(t"a{1 + 1!r:>3}", t"", type(t""), type(iter(t"")))

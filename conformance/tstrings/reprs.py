# Templates and interpolations show all their parts.
# level: detail
# needs:
# exercises: template_repr
# since:
print(t"a{1 + 1!r:>3}", t"", type(t""), type(iter(t"")))

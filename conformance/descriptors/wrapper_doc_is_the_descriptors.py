# A bound special method of a built-in type has the docstring of the unbound one.
# level: language
# needs: builtin int
# exercises: wrapper_doc, wrapperdescr_get_doc
# since: 3.9
print((1).__add__.__doc__ == int.__add__.__doc__)

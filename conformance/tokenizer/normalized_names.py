# A name is normalised to NFKC, and cannot become a constant.
# level: detail
# needs: exceptions, slices, builtin ValueError, builtin ascii, builtin exec, builtin list
# exercises: _PyPegen_new_identifier
# since: 3.13
namespace = {}
exec("\ufb01 = \u00b5 = \u2167 = 1", namespace)
print(ascii(list(namespace)[1:]))
try:
    exec("Tru\U0001d41e")
except ValueError as error:
    print(error)

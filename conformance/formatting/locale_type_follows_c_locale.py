# In the C locale the type n does not group.
# level: detail
# needs: floats, complex, builtin format
# exercises: get_locale_info
# since: 3.9
print(format(1234567, "n"), format(1234.5, "010n"), format(1234 + 5j, "n"))

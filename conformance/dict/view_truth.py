# A view is true when its dict has entries.
# level: language
# needs: builtin bool
# exercises: dictview_len
# since: 3.9
print(bool({}.keys()), bool({0: 0}.values()), bool({}.items()))

# A view is true when its dict has entries.
# level: language
# needs:
# exercises: dictview_len
# since:
print(bool({}.keys()), bool({0: 0}.values()), bool({}.items()))

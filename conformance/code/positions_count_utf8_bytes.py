# Columns are offsets in UTF-8.
# level: detail
# needs: slices, builtin compile, builtin list
# exercises: code_positionsiterator
# since: 3.11
print(list(compile("'é€' + x", "f", "eval").co_positions())[1:3])

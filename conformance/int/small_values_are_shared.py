# The ints from -5 to 256 exist once.
# level: detail
# needs: builtin int
# exercises: get_small_int
# since: 3.9
for text in "-6", "-5", "256", "257":
    print(int(text) is int(text))

# Two Latin-1 letters have capitals outside Latin-1.
# level: language
# needs:
# exercises: do_upper
# since:
print(ascii("\xff\xb5\xe9".upper()))

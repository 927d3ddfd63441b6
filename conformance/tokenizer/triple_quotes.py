# A triple-quoted string holds newlines and fewer than three quotes.
# level: language
# needs:
# exercises: tok_get_normal_mode
# since: 3.9
print("""a"b""c
  d""", '''\'''', """""" == "")

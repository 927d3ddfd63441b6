# Any uncased character starts a new word.
# level: language
# needs:
# exercises: do_title
# since:
print("they're 1st_pLACE a-b".title())

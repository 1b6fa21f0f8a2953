/* Looks up three rows of a table, on the device that the first argument names. */
#include <kernels_embedded.h>
#include <stdio.h>
#include <stdlib.h>

static void check(gfxgen_status status) {
  if (status == GFXGEN_OK) return;
  fputs(gfxgen_last_error(), stderr);
  exit(1);
}

static gfxgen_array on_device(gfxgen_context* context, const int32_t* values, size_t count) {
  gfxgen_array array = {NULL, "i32", (int64_t)count, 1, 1};
  check(gfxgen_allocate(context, &array.data, count * sizeof(int32_t), NULL));
  check(gfxgen_upload(context, array.data, values, count * sizeof(int32_t), NULL));
  return array;
}

int main(int count, char** words) {
  gfxgen_context* context = NULL;
  check(
      gfxgen_open_files(&context, gfxgen_embedded_kernels(), count > 1 ? words[1] : "sim:gfx942"));

  int32_t found[3] = {0};
  const gfxgen_array table = on_device(context, (int32_t[]){10, 20, 30, 40}, 4);
  const gfxgen_array index = on_device(context, (int32_t[]){3, 9, 0}, 3);
  const gfxgen_array out = on_device(context, found, 3);
  const gfxgen_value missing = {GFXGEN_INT, {.integer = -1}};
  check(gfxgen_gather(context, &out, &table, &index, missing, 0, NULL));
  check(gfxgen_download(context, found, out.data, sizeof(found), NULL));
  printf("%d %d %d\n", found[0], found[1], found[2]);

  check(gfxgen_release(context, table.data, NULL));
  check(gfxgen_release(context, index.data, NULL));
  check(gfxgen_release(context, out.data, NULL));
  gfxgen_close(context);
  return 0;
}

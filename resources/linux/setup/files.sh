# Changes to files that can be repeated and undone. Each path is listed, and what was there before is kept.
state=$root/var/lib/dgitl-kiosk-setup
changes=''

changed() {
  changes="$changes $1"
  echo "changed: $1"
}

has_changed() { case $changes in *"$1"*) ;; *) false ;; esac }

exists() { [ -e "$1" ] || [ -L "$1" ]; }

# Listed only after the original is safe, so that a run that was cut short can be repeated.
keep_original() {
  mkdir -p "$state/originals${1%/*}" "$root${1%/*}"
  if grep -qxF "$1" "$state/paths" 2>/dev/null; then return; fi
  if exists "$root$1"; then cp -a "$root$1" "$state/originals$1"; fi
  echo "$1" >>"$state/paths"
}

# put PATH TEXT
put() {
  if [ -f "$root$1" ] && [ "$(cat "$root$1")" = "$2" ]; then return; fi
  keep_original "$1"
  printf '%s\n' "$2" >"$root$1.new"
  mv -T "$root$1.new" "$root$1"
  changed "$1"
}

# link PATH TARGET
link() {
  if [ "$(readlink "$root$1")" = "$2" ]; then return; fi
  keep_original "$1"
  ln -sfn "$2" "$root$1"
  changed "$1"
}

restore_originals() {
  [ -f "$state/paths" ] || return 0
  while read -r path; do
    rm -f "$root$path"
    if exists "$state/originals$path"; then cp -a "$state/originals$path" "$root$path"; fi
    changed "$path"
  done <"$state/paths"
  rm -r "$state"
}

# For a file that the administrator also edits: only our own lines, at its end, are added and taken out.
BLOCK_START='# From dgitl-kiosk-setup'
BLOCK_END='# End of dgitl-kiosk-setup'

# set_block PATH TEXT, where an empty text takes the lines out.
set_block() {
  [ -f "$root$1" ] || return 0
  text=$(sed "/^$BLOCK_START\$/,/^$BLOCK_END\$/d" "$root$1")
  if [ -n "$2" ]; then text=$(printf '%s\n' "$text" "$BLOCK_START" "$2" "$BLOCK_END"); fi
  if [ "$(cat "$root$1")" = "$text" ]; then return; fi
  cp -p "$root$1" "$root$1.new"
  printf '%s\n' "$text" >"$root$1.new"
  mv "$root$1.new" "$root$1"
  changed "$1"
}

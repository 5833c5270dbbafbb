<template>
  <div class="split">
    <div class="list stack"><slot name="list" /></div>
    <div class="screen"><slot /></div>
  </div>
</template>

<style scoped>
.split {
  display: grid;
  grid-template-columns: 184px minmax(0, 1fr);
  height: 100%;
}
.list {
  position: relative;
  padding: 14px 8px;
  overflow: auto;
  border-right: 1px solid var(--line);
}
</style>

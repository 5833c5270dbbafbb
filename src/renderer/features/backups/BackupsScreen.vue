<template>
  <h1 class="screen">Backups</h1>
</template>

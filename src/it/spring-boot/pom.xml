<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.isolane.it</groupId>
    <artifactId>applications</artifactId>
    <version>1</version>
  </parent>

  <artifactId>spring-boot</artifactId>
  <description>Fat jars that serve HTTPS, with no Bouncy Castle and with an old one.</description>

  <dependencies>
    <dependency>
      <groupId>org.isolane</groupId>
      <artifactId>isolane-provider</artifactId>
      <version>${isolane.version}</version>
    </dependency>
    <dependency>
      <groupId>org.isolane.it</groupId>
      <artifactId>tripwire</artifactId>
      <version>1</version>
    </dependency>
    <dependency>
      <groupId>org.springframework.boot</groupId>
      <artifactId>spring-boot-starter-web</artifactId>
    </dependency>
    <dependency>
      <groupId>org.bouncycastle</groupId>
      <artifactId>bcprov-jdk15on</artifactId>
      <version>1.68</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.springframework.boot</groupId>
        <artifactId>spring-boot-maven-plugin</artifactId>
        <version>${spring-boot.version}</version>
        <executions>
          <execution>
            <id>plain</id>
            <goals>
              <goal>repackage</goal>
            </goals>
            <configuration>
              <classifier>plain</classifier>
              <excludes>
                <exclude>
                  <groupId>org.bouncycastle</groupId>
                  <artifactId>bcprov-jdk15on</artifactId>
                </exclude>
              </excludes>
            </configuration>
          </execution>
          <execution>
            <id>old</id>
            <goals>
              <goal>repackage</goal>
            </goals>
            <configuration>
              <classifier>old</classifier>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
